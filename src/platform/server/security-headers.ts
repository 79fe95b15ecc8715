const OWN_ONLY =
  "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'";

// A picture that needs the credential is fetched, and then shown from a blob.
const FOR_PAGES = `${OWN_ONLY}; img-src 'self' blob:`;
const FOR_DATA = "default-src 'none'; frame-ancestors 'none'";
// Swagger UI has its styles and icons inline. Its scripts are files, as everywhere.
const FOR_API_BROWSER = `${OWN_ONLY}; style-src 'self' 'unsafe-inline'; img-src 'self' data:`;

type SecurityHeaders = Record<'forData' | 'forApiBrowser' | 'forPages', Record<string, string>>;

/** A club's laptop serves plain HTTP on its wifi, so HTTPS is insisted on only where it is in use. */
export function securityHeaders(publicUrl: string): SecurityHeaders {
  const always = {
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cross-origin-resource-policy': 'same-origin',
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
  return {
    forData: { ...always, 'content-security-policy': FOR_DATA, 'cache-control': 'no-store' },
    forApiBrowser: { ...always, 'content-security-policy': FOR_API_BROWSER },
    forPages: { ...always, 'content-security-policy': FOR_PAGES },
  };
}

export function headersAt(url: string, headers: SecurityHeaders): Record<string, string> {
  if (url.startsWith('/api/v1/')) return headers.forData;
  return url.startsWith('/api/docs') ? headers.forApiBrowser : headers.forPages;
}
