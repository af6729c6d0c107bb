// `import 'crownhead/board/themes'` gives every board the themes club, ocean, slate and night.
import { boardThemes } from '../../draw/themes.ts';
import { addStyles, themeColors } from '../styles.ts';

const rules = Object.entries(boardThemes).map(
  ([name, theme]) => `:host([theme=${name}]) .board { ${themeColors(theme)} }`,
);

addStyles(`@media not (forced-colors) { ${rules.join('')} }`);
