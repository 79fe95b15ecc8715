import { lanAddress } from '../platform/config/addresses';
import { Settings } from '../platform/config/settings';

/** With `lan`, the settings for serving the local network. A PUBLIC_URL that is set still holds. */
export function settingsFor(env: NodeJS.ProcessEnv, { lan }: { lan?: boolean }): Settings {
  if (!lan) return new Settings(env);
  return new Settings({ ...env, HOST: '0.0.0.0' }, { findLanAddress: lanAddress });
}
