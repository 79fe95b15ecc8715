import type { ReactElement } from 'react';

/** What keeps a phone from a laptop, with the quickest to mend first. */
export function Remedies(): ReactElement {
  return (
    <div className="remedies">
      <h3>If the phone shows nothing</h3>
      <ol>
        <li>
          <b>The phone is on mobile data, or on another wifi.</b> Both must be on the wifi of the
          same name. Turn the phone&apos;s mobile data off, and any VPN on either. Unplug this
          computer&apos;s network cable, if it has one.
        </li>
        <li>
          <b>This computer&apos;s firewall keeps phones out.</b> On Windows, find &ldquo;Allow an
          app through Windows Firewall&rdquo;, and tick Node.js for both private and public
          networks. On a Mac, allow node under System Settings, Network, Firewall, Options.
        </li>
        <li>
          <b>The wifi keeps its devices apart,</b> as most hotels&apos; and many bars&apos; do.
          Nothing on this computer can mend that. Make a wifi of your own.
        </li>
      </ol>
      <h3>A wifi of your own</h3>
      <ol>
        <li>
          Turn on a phone&apos;s hotspot, or plug in a travel router. Scoring needs no internet. A
          hotspot takes only five or ten devices, so a larger room needs the router.
        </li>
        <li>
          Join this computer to it. Leave the server running: the code above changes by itself.
        </li>
        <li>
          Join another phone to it, and scan the code. If it asks, stay on a wifi with no internet.
        </li>
        <li>Join the scorers&apos; phones. Print the pads again, and give helpers new codes.</li>
      </ol>
      <p className="muted">
        With no wifi at all, score on the printed pads, and type them in on this computer.
      </p>
    </div>
  );
}
