import type { ReactNode } from 'react';
import { OFFLINE } from '../../figures/core/address.ts';

export const OfflineFile = (): ReactNode =>
  OFFLINE ? (
    <p>You are reading that file now.</p>
  ) : (
    <p className="desk">
      <a className="tool first" href="../maxitive-offline.html" download>
        Download maxitive-offline.html
      </a>
    </p>
  );
