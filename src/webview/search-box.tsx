import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_QUERY_LENGTH } from '../protocol/explorer';
import type { Completions } from '../protocol/messages';
import { Icon } from './controls';
import { ask } from './host';
import { formatCompact } from './wording';

interface Props {
  readonly value: string;
  readonly icon: string;
  readonly label: string;
  readonly onSubmit: (text: string) => void;
}

const NONE: Completions = { start: 0, words: [] };

/** A text box that completes the model's words, after the WAI-ARIA combobox pattern. */
export function SearchBox({ value, icon, label, onSubmit }: Props): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [text, setText] = useState(value);
  const [{ start, words }, setCompletions] = useState(NONE);
  const [active, setActive] = useState(-1);
  /** The text whose completions are still wanted. */
  const completing = useRef<string>(undefined);

  function show(completions: Completions): void {
    setCompletions(completions);
    setActive(-1);
  }

  function close(newText = text): void {
    completing.current = undefined;
    setText(newText);
    show(NONE);
  }

  function submit(index: number): void {
    const chosen = index < 0 ? text : text.slice(0, start) + words[index].word;
    close(chosen);
    onSubmit(chosen);
  }

  async function suggest(typed: string): Promise<void> {
    completing.current = typed;
    const found = await ask('word2vec/complete', { typed }).catch(() => NONE);
    if (completing.current === typed) show(found);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While Pinyin is being composed, these keys belong to the input method.
    if (event.isComposing) return;
    const move = (steps: number): void =>
      setActive(((active + 1 + steps + words.length + 1) % (words.length + 1)) - 1);
    if (event.key === 'Enter') submit(active);
    else if (event.key === 'Escape') close();
    else if (event.key === 'ArrowDown' && words.length === 0) void suggest(text);
    else if (event.key === 'ArrowDown') move(1);
    else if (event.key === 'ArrowUp') move(-1);
    else if (event.key === 'Tab' && active >= 0) close(text.slice(0, start) + words[active].word);
    else return;
    event.preventDefault();
  }

  useLayoutEffect(() => close(value), [value]);
  // Near the foot of a pane that scrolls, the list opens out of sight.
  useLayoutEffect(() => {
    (list.current?.children[active] ?? list.current)?.scrollIntoView({ block: 'nearest' });
  }, [words, active]);

  return (
    <div class="search">
      <Icon name={icon} />
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-controls={id}
        aria-expanded={words.length > 0}
        aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
        placeholder={label}
        spellcheck={false}
        maxLength={MAX_QUERY_LENGTH}
        value={text}
        onInput={({ currentTarget, isComposing }) => {
          setText(currentTarget.value);
          setActive(-1);
          if (!isComposing) void suggest(currentTarget.value);
        }}
        onCompositionEnd={({ currentTarget }) => suggest(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => close()}
      />
      <div id={id} ref={list} role="listbox" aria-label={l10n.t('Completions')} hidden={words.length === 0}>
        {words.map(({ word, count }, index) => (
          <div
            key={word}
            id={`${id}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault();
              submit(index);
            }}
          >
            <span class="word">{word}</span>
            {count > 0 && <span class="figure">{formatCompact(count)}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}
