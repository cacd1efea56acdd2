// What every page but the front needs: formulas, their meanings, notes on the papers and sources.
import 'katex/dist/katex.css';
import './apparatus.css';
import './meanings.css';
import { explainSymbols } from './meanings.ts';

// The prerender loads this too.
if (!import.meta.env.SSR) explainSymbols();
