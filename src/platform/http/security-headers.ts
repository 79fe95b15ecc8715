const OWN_ONLY =
  "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

const FOR_DATA = "default-src 'none'; frame-ancestors 'none'";
// Swagger UI has its styles and icons inline. Its scripts are files, as everywhere.
const FOR_API_BROWSER = `${OWN_ONLY}; style-src 'self' 'unsafe-inline'; img-src 'self' data:`;

/** A club's laptop serves plain HTTP on its wifi, so HTTPS is insisted on only where it is in use. */
export function securityHeaders(publicUrl: string): (url: string) => Record<string, string> {
  const always = {
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cross-origin-resource-policy': 'same-origin',
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
  const forData = { ...always, 'content-security-policy': FOR_DATA, 'cache-control': 'no-store' };
  const forApiBrowser = { ...always, 'content-security-policy': FOR_API_BROWSER };
  const forPages = { ...always, 'content-security-policy': OWN_ONLY };
  return (url) => {
    if (url.startsWith('/api/v1/')) return forData;
    return url.startsWith('/api/docs') ? forApiBrowser : forPages;
  };
}
