// Stands in for `entities`, whose table of HTML's named characters would be an eighth of a bundle. markdown-it needs
// it only for inline text, link references and rendering, and `writtenLists` uses none of them.
export const decodeHTMLStrict = (entity) => entity;
