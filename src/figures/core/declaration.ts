import type { ComponentType } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { Interval } from '../../numerics/interval.ts';
import type { Job } from '../../numerics/job.ts';
import type { Instance } from './instance.ts';
import type { Parameter, Row, Value } from './parameters.ts';

export type Schema = Record<string, Parameter>;
export type Values = Record<string, Value>;
export type ValuesOf<P extends Schema> = { [Name in keyof P]: P[Name]['default'] };

/** How a parameter's control depends on the other values. */
export interface ControlRule<V> {
  /** Shown at first sight. The rest wait behind a disclosure. */
  main?: boolean;
  /** Whether it has any effect now. It is hidden if not. */
  when?(values: V): boolean;
  label?(values: V): string;
  /** The stretch that its slider covers, where that is less than what may be typed. */
  span?(values: V): Interval;
  /** A maximum that follows other values. */
  upTo?(values: V): number;
  /** The row that a table's "Add" button appends. */
  nextRow?(values: V): Row;
  /** A control of the figure's own, in place of the usual label and inputs. */
  Input?: ComponentType<{ instance: Instance; name: string }>;
}

export type ControlRules<P extends Schema> = { [Name in keyof P]?: ControlRule<ValuesOf<P>> };

/** Runs `compute` again only when its arguments differ from those of this stage's last run. */
export type Stage = <Args extends unknown[], Output>(
  compute: (...args: Args) => Output,
  ...args: Args
) => Output;

/** Work too long for the main thread. Input and output cross to a worker, so both are plain data. */
export interface Labour<Input, Output, Task = Input> {
  /** Turns the input into the job's own, as by fetching a stored table. */
  prepare?(input: Input): Promise<Task>;
  /** A worker that calls `serveJob`. */
  Worker: new () => Worker;
  /** The same job, for a page that forbids workers. */
  loadJob(): Promise<(task: Task) => Job<Output>>;
}

export interface HeavyStage<V, Input, Output, Task> extends Labour<Input, Output, Task> {
  input(values: V): Input;
  /** The output at the defaults, worked out by the build, so that the figure opens on a result. */
  opening: Output;
  /** Whether the last output can stand in for this input until the end of a drag. */
  canWait?(input: Input, last: Output): boolean;
  /** What to keep of the last output when the next arrives. By default, nothing. */
  merge?(next: Output, last: Output): Output;
}

export interface ViewProps<V, Result> {
  values: V;
  result: Result;
  set(change: Partial<V>): void;
  /** Whether the reader is in the middle of a drag. */
  held: boolean;
}

export interface CalmProps<V, Result> {
  /** For a table or a number in a picture, which need follow a drag only a few times a second. */
  calm: Pick<StoreApi<{ values: V; result: Result }>, 'getState' | 'getInitialState' | 'subscribe'>;
}

/** All that there is to know of a figure. docs/architecture.md says what is derived from it. */
export interface Declaration<P extends Schema, Result, Input, Output, Task> {
  id: string;
  title: string;
  /** Controls appear in this order. */
  parameters: P;
  controls: ControlRules<P>;
  /** What a change brings with it, such as a data set's axis. Values named in the change win. */
  brings?(after: ValuesOf<P>, before: ValuesOf<P>): Partial<ValuesOf<P>>;
  /** From a label to a change from the defaults. */
  presets: Record<string, Partial<ValuesOf<P>>>;
  heavy?: HeavyStage<ValuesOf<P>, Input, Output, Task>;
  /** Pure. The result is plain data; `output` is the heavy stage's latest. */
  compute(values: ValuesOf<P>, stage: Stage, output: Output): Result;
  describe(result: Result, values: ValuesOf<P>): string;
  /** Its style sheet, as text, with every rule under `.<id>-figure`. */
  styles: string;
  View: ComponentType<ViewProps<ValuesOf<P>, Result> & CalmProps<ValuesOf<P>, Result>>;
  /** Tables, under the picture and its controls. They follow a drag only a few times a second. */
  Details?: ComponentType<ViewProps<ValuesOf<P>, Result>>;
  /** Lies over the picture, in place of the usual progress bar. */
  Progress?: ComponentType<{ instance: Instance }>;
}

export type Figure = Declaration<Schema, unknown, unknown, unknown, unknown>;

/** Checks a declaration against its own parameters, then forgets their types for the hosts. */
export const declareFigure = <P extends Schema, Result, Input, Output, Task = Input>(
  declaration: Declaration<P, Result, Input, Output, Task>,
): Figure => declaration as unknown as Figure;
