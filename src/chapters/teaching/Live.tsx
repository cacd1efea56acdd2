import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Instance } from '../../figures/core/instance.ts';
import { useOnPage } from '../../figures/core/on-page.ts';
import type { Reading } from './tasks.ts';
import './teaching.css';

const Following = ({ instance, reading }: { instance: Instance; reading: Reading }): ReactNode =>
  useStore(instance.calm, (state) => (state.failure ? '…' : reading.text(state)));

export function Live({ of }: { of: Reading }): ReactNode {
  const instance = useOnPage().instanceOf(of.figure);
  return (
    <span className="reading" suppressHydrationWarning>
      {instance ? <Following instance={instance} reading={of} /> : '…'}
    </span>
  );
}
