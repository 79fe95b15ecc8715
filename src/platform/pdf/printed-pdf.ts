export interface PrintedPdf {
  bytes: Uint8Array;
  /** What the fonts lack, and so is printed in Latin letters instead. */
  respelt: string[];
}
