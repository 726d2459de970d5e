/** Discord's numbers for the kinds of component. Its own enum would bring its whole package into the page. */
export const COMPONENT = {
  row: 1,
  button: 2,
  textMenu: 3,
  textInput: 4,
  userMenu: 5,
  mentionableMenu: 7,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
  upload: 19,
} as const;
