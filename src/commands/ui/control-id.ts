export type ControlId = `sokoban:${string}`;

/** One value in an id. Only a control's last field may contain colons. */
export interface IdField<Value> {
  /** Has no anchors or capturing groups. */
  readonly pattern: RegExp;
  /** A further check, for what a pattern cannot express. */
  isValid?(text: string): boolean;
  parse(text: string): Value;
  format(value: Value): string;
  /** Makes a last field optional: this text is left out of the id, and assumed when it is missing. */
  readonly defaultText?: string;
}

export interface Control<Values> {
  readonly name: string;
  id(values: Values): ControlId;
  /** Returns nothing if the id does not fit. */
  parse(id: string): Values | undefined;
}

type IdFields = Record<string, IdField<unknown>>;
type FieldValues<Fields extends IdFields> = { [Key in keyof Fields]: ReturnType<Fields[Key]['parse']> };

function createControl(name: string, fields: IdFields): Control<Record<string, unknown>> {
  const entries = Object.entries(fields);
  const groups = entries.map(([, field]) => `(?::(${field.pattern.source}))${field.defaultText ? '?' : ''}`);
  const pattern = new RegExp(`^sokoban:${name}${groups.join('')}$`);
  return {
    name,
    id(values) {
      let id: ControlId = `sokoban:${name}`;
      for (const [key, field] of entries) {
        const text = field.format(values[key]);
        if (text !== field.defaultText) id = `${id}:${text}`;
      }
      return id;
    },
    parse(id) {
      const match = pattern.exec(id);
      if (!match) return undefined;
      const values: Record<string, unknown> = {};
      let group = 1;
      for (const [key, field] of entries) {
        const text = match[group++] ?? field.defaultText ?? '';
        if (field.isValid?.(text) === false) return undefined;
        values[key] = field.parse(text);
      }
      return values;
    },
  };
}

/** Declares controls by name, each with its fields in the order that its id has them. */
export function defineControls<Table extends Record<string, IdFields>>(table: Table) {
  const controls = Object.entries(table).map(([name, fields]) => [name, createControl(name, fields)]);
  return Object.fromEntries(controls) as { [Name in keyof Table]: Control<FieldValues<Table[Name]>> };
}

export const oneOf = <const Value extends string>(values: readonly Value[]): IdField<Value> => ({
  pattern: new RegExp(values.join('|')),
  parse: (text) => text as Value,
  format: String,
});

const textField = (pattern: RegExp): IdField<string> => ({ pattern, parse: String, format: String });
const numberField = (pattern: RegExp): IdField<number> => ({ pattern, parse: Number, format: String });

/** The kinds of field that several features use. */
export const FIELD = {
  id: textField(/[\w-]{1,32}/),
  user: textField(/\d{1,32}/),
  page: numberField(/\d{1,9}/),
  revision: numberField(/\d{1,15}/),
  time: numberField(/\d{1,32}/),
  text: textField(/.+/),
};

/** Every control on a board carries its game, and the revision that it was drawn at. */
export const BOARD_FIELDS = { game: FIELD.id, revision: FIELD.revision };
export type BoardId = FieldValues<typeof BOARD_FIELDS>;
