const KEY = 'compact';

function applyStoredDensity(): void {
  document.documentElement.classList.toggle('compact', localStorage.getItem(KEY) === 'true');
}

/** Tightens tables, lists, cards and pages, through the spacing variables of `system.ts`. */
export function setCompact(compact: boolean): void {
  localStorage.setItem(KEY, String(compact));
  applyStoredDensity();
}

applyStoredDensity();
addEventListener('storage', applyStoredDensity);
