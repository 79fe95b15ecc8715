/** The most items that the API gives in one page of a list. */
export const LONGEST_PAGE = 500;

/** A route's address. What its path does not name goes into the query. */
export function addressOf(path: string, params: object): string {
  const query = new URLSearchParams();
  let filled = path;
  for (const [name, value] of Object.entries(params) as [
    string,
    string | number | string[] | undefined,
  ][]) {
    if (path.includes(`{${name}}`))
      filled = filled.replace(`{${name}}`, encodeURIComponent(String(value)));
    else if (value !== undefined)
      for (const each of [value].flat()) query.append(name, String(each));
  }
  return `/api/v1${filled}?${query.toString()}`.replace(/\?$/, '');
}
