import { listed, percent, significant } from '../../ui/format.ts';
import type { Result } from './compute.ts';

function story({ moments, handovers }: Result): string {
  const inEspf = moments.filter(({ filter }) => filter === 'espf').length;
  if (inEspf === moments.length) return 'The UKF never gets a turn';
  if (handovers.length === 0) return 'Once it has the track, the UKF never hands over';
  const when =
    handovers.length > 3
      ? `${handovers.length} times`
      : `at step${handovers.length > 1 ? 's' : ''} ${listed(handovers.map(String))}`;
  const reopenings = moments.filter(({ reopened }) => reopened).length;
  const times = ['once', 'twice'][reopenings - 1] ?? `${reopenings} times`;
  const reopening = reopenings > 0 ? `, and reopens ${times}` : '';
  return `The UKF hands over ${when}. The ESPF takes ${inEspf} steps${reopening}`;
}

export function oftenness(rate: number): string {
  if (rate >= 0.01) return `${percent(rate)} of steps`;
  if (rate === 0) return 'no step';
  return rate < 1e-6 ? 'under one step in a million' : `one step in ${significant(1 / rate, 2)}`;
}

export const describe = (result: Result): string =>
  `${story(result)}. With a perfect model Ŵ would average ${significant(result.calmProxy)}, and be above the band at ${oftenness(result.falseAlarmRate)}.`;
