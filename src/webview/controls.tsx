import type { ComponentChildren, JSX } from 'preact';
import type { Answer } from '../protocol/messages';
import { chooseWord } from './choices';
import { List } from './list';

export type Result = Answer['results'][number];

export function Icon({ name }: { name: string }): JSX.Element {
  return <span class={`codicon codicon-${name}`} aria-hidden="true" />;
}

interface IconButtonProps {
  readonly icon: string;
  readonly label: string;
  readonly onClick: () => void;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  /** It takes a step, so two quick clicks take two. */
  readonly repeats?: boolean;
}

export function IconButton({
  icon,
  label,
  onClick,
  isPressed,
  isDisabled,
  repeats,
}: IconButtonProps): JSX.Element {
  // `disabled` would drop the keyboard's focus, as when Back reaches the start.
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={isDisabled}
      data-repeats={repeats}
      onClick={() => isDisabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
        {hint && <span class="quiet">{hint}</span>}
      </header>
      {children}
    </section>
  );
}

export function Note({
  icon = 'info',
  children,
}: {
  icon?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <p class="note">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

/** Words that lead to their own views. */
export function Chips({ name, words }: { name: string; words: readonly string[] }): JSX.Element {
  return (
    <List name={name} class="chips">
      {words.map((word) => (
        <li key={word}>
          <button type="button" class="chip word" onClick={(event) => chooseWord(word, event)}>
            {word}
          </button>
        </li>
      ))}
    </List>
  );
}
