import type { ReactNode } from 'react';
import listing from './listing.computed.ts';
import { Typeset } from './Rows.tsx';
import './correspondence.css';

export const Correspondence = (): ReactNode => (
  <div className="correspondence" id="correspondence" tabIndex={-1}>
    <h3>Possibility beside probability</h3>
    <p>
      Table 3 of <em>Geometry</em> pairs each idea with its analogue, and says when the two
      coincide. The pairs are a good guide. The conditions need{' '}
      <a href="../possibility/#note-g1">our note on collapse</a>, so the last column is ours.
    </p>
    <table>
      <thead>
        <tr>
          <th scope="col">The pair</th>
          <th scope="col">The paper has them meet</th>
          <th scope="col">We find</th>
        </tr>
      </thead>
      <tbody>
        {listing.correspondence.map(([idea, analogue, printed, found]) => (
          <tr key={idea}>
            <Typeset
              as="th"
              scope="row"
              html={`<span data-term="possibility">${idea}</span> <span data-term="probability">${analogue}</span>`}
            />
            <Typeset as="td" html={printed} />
            <Typeset as="td" html={found} />
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
