import { useSearchParams } from 'react-router';
import { tenantIn } from './access.js';

export function useTenant(): string | null {
  return tenantIn(useSearchParams()[0]);
}
