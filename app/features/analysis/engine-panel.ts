import { type Game, opponent, type Side, sideColor } from 'crownhead';
import type { Arrow } from 'crownhead/board';
import {
  advantage,
  type Candidate,
  type Evaluation,
  notateLine,
  pliesToEnd,
  type SearchResult,
} from 'crownhead/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { analysisText as words } from '../../text/generated/analysis.ts';
import { BEST_COLOR, OTHER_COLOR } from '../../ui/board.ts';
import { button } from '../../ui/buttons.ts';
import { toggle } from '../../ui/fields.ts';
import { outcomeText } from '../../ui/names.ts';
import { forWhite, scoreText } from '../../ui/score.ts';
import type { Insight, LiveEngine } from './live-engine.ts';

const MOVES_SHOWN = 12;
/** A move that gives away more `advantage` than this gets no arrow. */
const NEARLY_AS_GOOD = 0.1;

export function resultIn(insight: Insight): SearchResult | undefined {
  return 'result' in insight ? insight.result : undefined;
}

function isNearlyBest(candidate: Evaluation, best: Evaluation): boolean {
  return advantage(best.score) - advantage(candidate.score) < NEARLY_AS_GOOD;
}

/** The best move last, so that it lies on top. */
export function engineArrows(insight: Insight): Arrow[] {
  const lines = resultIn(insight)?.lines ?? [];
  return lines
    .filter((line) => isNearlyBest(line, lines[0]!))
    .map(({ move: { from, to } }, rank) => ({ from, to, color: rank === 0 ? BEST_COLOR : OTHER_COLOR }))
    .reverse();
}

/** A bar that the side at the bottom fills as far as it is ahead. */
export function gauge({ variant }: Game, bottom: Side, evaluation: Evaluation | undefined): TemplateResult {
  const lead = advantage(evaluation?.score ?? 0) * (bottom === 'white' ? 1 : -1);
  const label = evaluation
    ? words.evaluation({ score: scoreText(evaluation), side: sideColor('white', variant) })
    : words.noEvaluation;
  return html`<div class="gauge fill ${sideColor(opponent(bottom), variant)} ${evaluation ? '' : 'idle'}" role="img"
    aria-label=${label} title=${label}>
    <div class="fill ${sideColor(bottom, variant)}" style=${styleMap({ height: `${50 + 50 * lead}%` })}></div>
  </div>`;
}

export function enginePanel(
  game: Game,
  engine: LiveEngine,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  const { insight } = engine;
  const result = resultIn(insight);
  const mayDeepen = insight.kind === 'done' && result?.move && (!result.exact || result.distanceIsBound);
  const cautions = [
    ...(result?.limitMayDraw ? [words.limitMayDraw] : []),
    ...(engine.lacksData ? [words.dataMissing] : []),
  ];
  const line = (candidate: Candidate) => html`<li>
    <button class="line" @click=${() => game.tryPlay(candidate.move)}>
      <b>${scoreText(forWhite(candidate, game.position))}</b>
      <span dir="ltr">${notateLine(game.position, candidate.line.slice(0, MOVES_SHOWN)).join('\u2002')}</span>
    </button>
  </li>`;
  return html`<section class="card engine" aria-label=${words.engine}>
    <div class="engine-top">
      ${toggle(words.engine, isOn, set, summaryOf(game, insight))}
      ${mayDeepen ? button(words.deeper, () => engine.deepen(), true, 'quiet') : nothing}
    </div>
    <div role="status">${cautions.map((text) => html`<p class="cautions">${text}</p>`)}</div>
    ${insight.kind === 'off' ? nothing : html`<ol class="lines">${result?.lines.map(line)}</ol>`}
  </section>`;
}

function summaryOf({ outcome, variant, position }: Game, insight: Insight): string {
  if (outcome) return words.outcome(outcomeText(outcome, variant));
  if (insight.kind === 'failed') return words.engineFailed(insight.cause);
  const toMove = words.toMove(sideColor(position.turn, variant));
  const result = resultIn(insight);
  if (!result) return toMove;
  const plies = pliesToEnd(result.score);
  const winner = sideColor(result.score > 0 ? position.turn : opponent(position.turn), variant);
  const solved = result.distanceIsBound ? words.solvedWinWithin : words.solvedWin;
  if (plies !== null) return solved({ side: winner, moves: Math.ceil(plies / 2) });
  return result.exact
    ? words.solvedDraw
    : words.depth({
        side: sideColor(position.turn, variant),
        depth: result.depth,
        scoredFor: sideColor('white', variant),
      });
}
