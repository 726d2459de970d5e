import type { PlaygroundSetup, Value } from '../protocol.ts';
import { type CommandLine, parseCommandLine } from './command-line.ts';
import { type Completion, completionsFor } from './completions.ts';
import type { SendAction } from './connection.ts';
import { byId, h, notify, readUpload } from './dom.ts';
import { resolveChoice } from './option-choices.ts';

/** The command line and its list of suggestions. Tab picks one, and Enter sends a whole command. */
export class Composer {
  private readonly input = byId<HTMLInputElement>('line');
  private completions: readonly Completion[] = [];
  private highlighted = -1;
  private readonly files = new Map<string, File>();

  constructor(
    private readonly setup: () => PlaygroundSetup,
    private readonly ask: SendAction,
    private readonly run: SendAction,
  ) {
    this.input.oninput = () => {
      notify();
      this.refresh();
    };
    this.input.onkeydown = (event) => this.onKey(event);
    this.input.onblur = () => this.list([]);
    this.input.onfocus = () => this.refresh();
    byId('composer').onsubmit = (event) => {
      event.preventDefault();
      this.enter().catch(({ message }: Error) => notify(message));
    };
  }

  private refresh(): void {
    const line = this.input.value;
    this.highlighted = -1;
    void completionsFor(line, this.setup(), this.ask).then((completions) => {
      if (this.input.value === line && document.activeElement === this.input) this.list(completions);
    });
  }

  private list(completions: readonly Completion[], highlighted = -1): void {
    this.completions = completions;
    this.highlighted = highlighted;
    const items = completions.map((completion, index) => {
      // On mousedown, before the line would lose its focus and close the list.
      const onmousedown = (event: Event): void => {
        event.preventDefault();
        this.pick(completion);
      };
      const properties = { role: 'option', ariaSelected: String(index === highlighted), onmousedown };
      return h('div', properties, h('span', {}, completion.label), h('small', {}, completion.detail));
    });
    byId('suggestions').replaceChildren(...items);
    byId('suggestions').hidden = items.length === 0;
    this.input.ariaExpanded = String(items.length > 0);
    items[highlighted]?.scrollIntoView({ block: 'nearest' });
  }

  private pick({ line, upload }: Completion): void {
    this.input.value = line;
    this.refresh();
    if (upload === undefined) return;
    const chooser = byId<HTMLInputElement>('file');
    chooser.value = '';
    chooser.onchange = () => {
      const file = chooser.files?.[0];
      if (!file) return;
      this.files.set(upload, file);
      this.input.focus();
      this.pick({ label: file.name, line: `${line}${file.name} ` });
    };
    chooser.click();
  }

  private onKey(event: KeyboardEvent): void {
    const count = this.completions.length;
    const chosen = this.completions[Math.max(this.highlighted, 0)];
    // While an input method is open, as for Chinese, the arrows and Enter choose its characters.
    if (!chosen || event.isComposing) return;
    if (event.key === 'ArrowDown') this.list(this.completions, (this.highlighted + 1) % count);
    else if (event.key === 'ArrowUp')
      this.list(this.completions, (Math.max(this.highlighted, 0) + count - 1) % count);
    else if (event.key === 'Escape') this.list([]);
    else if (event.key === 'Tab' || (event.key === 'Enter' && this.highlighted >= 0)) this.pick(chosen);
    else return;
    event.preventDefault();
  }

  private async readValues({ command, values, unnamed }: CommandLine): Promise<Record<string, Value>> {
    const first = command.options[0]?.name;
    if (unnamed && (first === undefined || first in values))
      throw new Error(`"${unnamed}" belongs to no option of /${command.path}.`);
    // As in Discord, text straight after the command goes to its first option.
    const typed = Object.entries(unnamed && first ? { ...values, [first]: unnamed } : values).filter(
      ([, value]) => value !== '',
    );
    const read = typed.map(async ([name, value]) => {
      const file = this.files.get(name);
      if (file?.name === value) return [name, await readUpload(file)] as const;
      const option = command.options.find((each) => each.name === name);
      return [name, option ? resolveChoice(option, value, this.setup()) : value] as const;
    });
    return Object.fromEntries(await Promise.all(read));
  }

  private async enter(): Promise<void> {
    const line = this.input.value.trim();
    const parsed = parseCommandLine(line, this.setup().commands);
    if (!parsed) {
      const [first] = await completionsFor(line, this.setup(), this.ask);
      if (first) this.compose(first.line);
      else if (line.startsWith('/')) notify(`There is no command ${line}.`);
      else if (line) notify('The bot reads only commands. Type / to see them.');
      return;
    }
    const values = await this.readValues(parsed);
    this.input.value = '';
    this.list([]);
    const { error } = await this.run({ kind: 'command', path: parsed.command.path, values });
    if (error && this.input.value === '') this.input.value = line;
    // With the input unfocused, keys reach the board and a phone's keyboard closes.
    else if (this.input.value === '') this.input.blur();
  }

  get isEmpty(): boolean {
    return this.input.value === '';
  }

  /** Replaces the line, and leaves it for the player to finish and send. */
  compose(line: string): void {
    this.input.value = line;
    this.input.focus();
    this.refresh();
  }

  focus(): void {
    this.input.focus();
  }

  blur(): void {
    this.input.blur();
  }
}
