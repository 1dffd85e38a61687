/** 1234567 as "1,234,567". `toLocaleString` would differ from one player's machine to the next. */
export function groupDigits(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}
