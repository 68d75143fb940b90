import type { Report } from '../../lab/study-report';
import { t } from './words';

export interface ReportProps {
  report: Report;
}

export function roleOf(which: number): string {
  return t(which === 0 ? 'lab.scenario' : 'lab.variant');
}

export function comparing({ plan }: Report): boolean {
  return plan.scenarios.length > 1;
}

export function figure(value: number, places = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: places, maximumFractionDigits: places });
}
