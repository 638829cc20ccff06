"""`kernel.js` and `kernel.d.ts`."""
