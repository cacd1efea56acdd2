import type { ReactNode } from 'react';
import { Label, Rule } from '../../ui/plot/marks.tsx';
import { useScales } from '../../ui/plot/Plot.tsx';

export function Benchmark({ height }: { height: number }): ReactNode {
  const [, right] = useScales().x.domain;
  return (
    <>
      <Rule y={height} term="candidate" className="dashed benchmark" />
      <Label
        point={[right, height]}
        anchor="end"
        dy={height > 0.85 ? 1.3 : -0.5}
        term="candidate"
        className="strong"
      >
        benchmark
      </Label>
    </>
  );
}
