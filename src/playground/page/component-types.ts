/** Discord's component types. Importing its enum would bundle the whole package. */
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
