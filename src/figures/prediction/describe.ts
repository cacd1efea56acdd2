import { fixed, stretch } from '../../ui/format.ts';
import { CARS } from '../regression/stopping-distances.ts';
import type { Result } from './compute.ts';
import { parameters, type Values } from './parameters.ts';

export const showChance = (chance: number): string => {
  const rounded = Number(fixed(chance, 3));
  if (rounded === 0 && chance > 0) return '< 0.001';
  return rounded === 1 && chance < 1 - 1e-7 ? '> 0.999' : String(rounded);
};

export const feet = (length: number): string => fixed(length, 0);

export function describe({ chances, stopping }: Result, values: Values): string {
  const { speed, distance, model, event, cost } = values;
  const bounds = `${showChance(chances.supProduct)} by the paper’s rectangle and ${showChance(chances.choquet)} by Choquet’s area.`;
  if (!stopping) {
    const name =
      model === 'coin' ? 'Heads next time' : `Outcome ${parameters.event.options[event]}`;
    return `${name} gets ${bounds}`;
  }
  const { band, carsInBand, decision } = stopping;
  const opening = `At ${speed} mph the band is ${stretch(band, feet)} ft`;
  return decision
    ? `${opening}. If a foot too few costs as much as ${cost} to spare, leave ${feet(decision.road)} ft; the mode alone would leave ${feet(decision.roadAtMode)}.`
    : `${opening}. Over all speeds it holds ${carsInBand} of the ${CARS.length} cars. Needing over ${distance} ft gets ${bounds}`;
}
