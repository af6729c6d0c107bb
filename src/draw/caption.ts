/** A generous guess at a text's width in ems, as there is no font to measure with. */
function widthOf(text: string): number {
  let ems = 0;
  for (const character of text) {
    if (character >= '\u2e80' || /[MWmw@%—]/.test(character)) ems += 1;
    else if (/[ .,:;!'|ijlft()-]/.test(character)) ems += 0.36;
    else ems += /\p{Lu}/u.test(character) ? 0.74 : 0.62;
  }
  return ems;
}

/** Breaks a caption into lines of at most some ems: between words, or inside a word that fills a line alone. */
export function wrapCaption(caption: string, ems: number): string[] {
  const lines: string[] = [];
  for (const paragraph of caption ? caption.split('\n') : []) {
    let line = '';
    for (const word of paragraph.split(/(?= )/)) {
      for (const part of widthOf(word) > ems ? word : [word]) {
        if (line && widthOf(line + part) > ems) {
          lines.push(line);
          line = part.trimStart();
        } else line += part;
      }
    }
    lines.push(line);
  }
  return lines;
}
