import type { ReactNode } from 'react';
import { CHAPTERS } from '../chapters/pages.ts';
import { wayUp } from './load-page.ts';
import { useVisit } from './visit.ts';

export function Footer(): ReactNode {
  const { page } = useVisit();
  const index = CHAPTERS.findIndex(({ path }) => path === page.path);
  const neighbours = [
    { word: 'Previous', chapter: CHAPTERS[index - 1] },
    { word: 'Next', chapter: CHAPTERS[index + 1] },
  ].filter(({ chapter }) => chapter);
  return (
    <footer className="colophon">
      {index >= 0 && (
        <nav aria-label="Neighbouring chapters">
          {neighbours.map(({ word, chapter }) => (
            <a key={word} href={wayUp(page) + chapter.path} rel={word === 'Next' ? 'next' : 'prev'}>
              <small>
                {word}: {chapter.name}
              </small>{' '}
              {chapter.title}
            </a>
          ))}
        </nav>
      )}
      <p>
        The ideas come from two papers: “From Bayes’ Rule to Bayes Rules: Optimal Information
        Processing and Axiomatic Foundations Beyond Probability”, and M. K. Jah’s{' '}
        <a href="https://arxiv.org/abs/2604.09614">
          “The Geometry of Knowing: From Possibilistic Ignorance to Probabilistic Certainty”
        </a>
        . The words, the code and any mistakes in them are ours. MIT licence.
      </p>
    </footer>
  );
}
