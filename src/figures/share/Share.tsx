import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { Frame, type FrameProps } from '../core/Frame.tsx';
import { Chips } from './Chips.tsx';
import { ControlChoice } from './ControlChoice.tsx';
import { Exports } from './Exports.tsx';
import { Snippets } from './Snippets.tsx';
import styles from './share.css?inline';
import { sheetOf } from './sheet.ts';

export type SharedProps = Pick<FrameProps, 'instance' | 'linkTo'>;
export type ShareProps = SharedProps & { onClose(): void };

const SHEET = sheetOf(styles);

// Pixels for the credit under an embedded figure, and for a sentence that grows by a line or two.
const HEADROOM = 80;

/** The preview is a second view of the same figure, so what is changed in it stays changed. */
export function Share({ instance, linkTo, onClose }: ShareProps): ReactNode {
  const { figure } = instance;
  const { values, result, failure } = useStore(instance.store);
  const [opened] = useState(values);
  const [chosen, setChosen] = useState<string[]>();
  const [theme, setTheme] = useState('Auto');
  const [height, setHeight] = useState(0);
  const dialog = useRef<HTMLDialogElement>(null);
  const preview = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const [box, shown] = [dialog.current as HTMLDialogElement, preview.current as HTMLElement];
    const root = box.getRootNode() as Document | ShadowRoot;
    root.adoptedStyleSheets = [...root.adoptedStyleSheets.filter((s) => s !== SHEET), SHEET];
    box.showModal();
    const observer = new ResizeObserver(() => setHeight(shown.offsetHeight));
    observer.observe(shown);
    return () => observer.disconnect();
  }, []);

  const options: Record<string, string> = {
    ...(chosen && { controls: chosen.join(' ') || 'none' }),
    ...(theme !== 'Auto' && { theme: theme.toLowerCase() }),
  };

  return (
    <dialog
      ref={dialog}
      className="share"
      aria-label={`Share “${figure.title}”`}
      onClose={onClose}
      // Escape closes this, and must not also reach a slide deck.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div className="share-head">
        <p className="figure-title">Share this figure</p>
        <button type="button" className="quiet" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <div className="share-body">
        <div className="share-choices">
          <ControlChoice figure={figure} values={values} chosen={chosen} onChange={setChosen} />
          <Chips
            legend="Theme"
            names={['Auto', 'Light', 'Dark']}
            current={theme}
            onChoose={setTheme}
          />
          <Snippets
            id={figure.id}
            title={figure.title}
            sentence={failure ? '' : figure.describe(result, values)}
            values={values}
            options={options}
            height={height + HEADROOM}
          />
          <Exports instance={instance} preview={preview} />
        </div>
        <div ref={preview} className="share-preview" data-theme={options.theme}>
          <Frame
            instance={instance}
            linkTo={linkTo}
            controls={options.controls}
            opening={() => Object.entries(opened)}
          />
        </div>
      </div>
    </dialog>
  );
}
