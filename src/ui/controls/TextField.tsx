import { type ReactNode, useId, useState } from 'react';

interface TextFieldProps {
  label: string;
  text: string;
  /** Takes what was typed, or returns why it cannot. */
  onEnter(typed: string): string | undefined;
  id?: string;
}

interface Draft {
  /** The text that it replaces. A change from elsewhere, such as a slider, outdates the draft. */
  over: string;
  typed: string;
  problem?: string;
}

/** Applies on Enter or on leaving. Text that is refused stays, with the reason beside it. */
export function TextField({ label, text, onEnter, id }: TextFieldProps): ReactNode {
  const [draft, setDraft] = useState<Draft>();
  const problemId = useId();
  if (draft && draft.over !== text) setDraft(undefined);

  function enter(): void {
    const problem = draft && onEnter(draft.typed);
    setDraft(draft && problem ? { ...draft, problem } : undefined);
  }

  return (
    <>
      <span className="typed">
        <input
          type="text"
          id={id}
          aria-label={label}
          aria-invalid={Boolean(draft?.problem)}
          aria-describedby={draft?.problem && problemId}
          autoComplete="off"
          enterKeyHint="done"
          value={draft?.typed ?? text}
          onChange={(event) => setDraft({ over: text, typed: event.currentTarget.value })}
          onBlur={enter}
          onKeyDown={({ key }) => {
            if (key === 'Enter') enter();
            if (key === 'Escape') setDraft(undefined);
          }}
        />
      </span>
      {draft?.problem && (
        <p className="problem" id={problemId} role="alert">
          {draft.problem}
        </p>
      )}
    </>
  );
}
