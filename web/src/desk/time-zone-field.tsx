import type { ReactElement } from 'react';
import { Select } from '../ui/forms/fields';

export function TimeZoneField({
  value = Intl.DateTimeFormat().resolvedOptions().timeZone,
}: {
  value?: string;
}): ReactElement {
  const zones = [...new Set([...Intl.supportedValuesOf('timeZone'), value])];
  return (
    <Select
      label="Time zone"
      name="timeZone"
      defaultValue={value}
      options={zones.map((zone) => [zone, zone])}
    />
  );
}
