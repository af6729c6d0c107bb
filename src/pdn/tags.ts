import type { Tags } from '../game/tree.ts';

/** The standard's names for the tags that programs look for, and what Italian, Dutch and other programs call them. */
const TRANSLATIONS: Readonly<Record<string, string>> = {
  Event: 'evento dati torneo gara evenement toernooi tournoi turnier turnaj турнир',
  Site: 'luogo plaats lieu ort lugar místo место',
  Date: 'data anno datum fecha дата',
  Round: 'turno ronde runde ronda rodada kolo тур',
  White: 'bianco wit blancs weiss weiß blancas brancas bílý białe белые',
  Black: 'nero zwart noirs schwarz negras pretas černý czarne черные чёрные',
  Result: 'risultato uitslag resultaat resultat résultat ergebnis resultado výsledek wynik результат',
  Opening: 'apertura ouverture eröffnung abertura дебют',
  GameType: '',
  Variant: '',
  HouseRules: '',
  FEN: '',
};

const STANDARD_NAMES = new Map(
  Object.entries(TRANSLATIONS).flatMap(([name, others]) =>
    [name.toLowerCase(), ...(others.match(/\S+/g) ?? [])].map((other) => [other, name] as const),
  ),
);

export function isKnownTag(name: string): boolean {
  return STANDARD_NAMES.has(name.toLowerCase());
}

/** The standard's spelling of a tag's name, such as `White` for `white` or `Bianco`. Other names stay as they are. */
export function standardName(name: string): string {
  return STANDARD_NAMES.get(name.toLowerCase()) ?? name;
}

/** Tags under their standard names, where those are free. */
export function withStandardNames(tags: Tags): Tags {
  const names = new Set(Object.keys(tags));
  const entries = Object.entries(tags).map(([given, value]) => {
    const name = names.has(standardName(given)) ? given : standardName(given);
    names.add(name);
    return [name, value];
  });
  return Object.fromEntries(entries);
}
