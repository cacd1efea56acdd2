import { compute as collapse } from '../../figures/collapse/compute.ts';
import { parameters as collapseParameters } from '../../figures/collapse/parameters.ts';
import { createStages } from '../../figures/core/stages.ts';
import { defaultsOf } from '../../figures/core/values.ts';
import { decimals } from '../../figures/shared/decimals.ts';

const { steps } = collapse(defaultsOf({ parameters: collapseParameters }), createStages());

export default {
  steps: steps.map(
    (row) =>
      row && {
        lower: decimals(row.lower),
        upper: decimals(row.upper),
        gap: decimals(row.gap),
        table: decimals(row.widths.table),
        middle: decimals(row.widths.middle),
        kernel: decimals(row.widths.kernel),
      },
  ),
};
