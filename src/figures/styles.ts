// Styles as text, for a host that has no style sheet of its own.
import frame from './core/frame.css?inline';

const own = import.meta.glob<string>('./*/styles.css', { query: '?inline', import: 'default' });

export const FRAME_STYLES: string = frame;

export const loadStyles = async (id: string): Promise<string> =>
  (await own[`./${id}/styles.css`]?.()) ?? '';
