import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { here, keepInAddress } from '../../figures/core/address.ts';
import { Frame } from '../../figures/core/Frame.tsx';
import { createInstance, type Instance } from '../../figures/core/instance.ts';
import { useOnPage } from '../../figures/core/on-page.ts';
import { Picture } from '../../figures/core/Picture.tsx';
import { loadFigure } from '../../figures/registry.ts';
import type { Page } from '../declaration.ts';
import { Attributes } from './Attributes.tsx';
import type { Entry } from './load.tsx';

function Opened({ instance }: { instance: Instance }): ReactNode {
  const { linkTo } = useOnPage();
  const { id } = instance.figure;
  useLayoutEffect(() => keepInAddress(instance, `${id}.`), [instance, id]);
  useEffect(() => instance.close, [instance]);
  return <Frame instance={instance} linkTo={(values) => linkTo(id, values)} />;
}

/** A thumbnail that opens into the figure. Its code is fetched when it scrolls into view. */
export function Tile({ entry, page }: { entry: Entry; page?: Page }): ReactNode {
  const { id, title, parameters } = entry;
  const tile = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  const [instance, setInstance] = useState<Instance | null>();

  useEffect(() => {
    const details = tile.current as HTMLDetailsElement;
    details.open ||= here().hash === `#${id}`;
    setOpen(details.open);
    const observer = new IntersectionObserver((seen) => {
      if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      loadFigure(id).then(
        (figure) => setInstance(createInstance(figure)),
        () => setInstance(null),
      );
    });
    observer.observe(details);
    return () => observer.disconnect();
  }, [id]);

  useEffect(() => {
    if (open) tile.current?.scrollIntoView();
  }, [open]);

  return (
    <details ref={tile} id={id} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <div className="thumbnail" inert>
          {instance && !open && (
            <div className={`figure ${id}-figure`}>
              <Picture instance={instance} />
            </div>
          )}
        </div>
        <span className="kicker">{page?.name}</span> <span className="tile-title">{title}</span>{' '}
        <code>{id}</code>
      </summary>
      {instance && <style>{instance.figure.styles}</style>}
      <div className="opened">
        {open && instance && <Opened instance={instance} />}
        {instance === null && (
          <p className="notice" role="alert">
            This figure could not be loaded. Reloading the page may help.
          </p>
        )}
      </div>
      <Attributes id={id} parameters={parameters} />
      {page && (
        <a className="explained" href={`../${page.path}#${id}`}>
          Read about it in {page.name}
        </a>
      )}
    </details>
  );
}
