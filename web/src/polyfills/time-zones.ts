/** The list of the machine that built the pages. */
declare const TIME_ZONES: string[];

Intl.supportedValuesOf ??= (kind) => (kind === 'timeZone' ? TIME_ZONES : []);
