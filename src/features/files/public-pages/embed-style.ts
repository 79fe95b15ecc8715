import { EMBED_HEIGHTS } from '../../../domain/embedding/embed-heights';
import type { Theme } from './embed.dto';

const LIGHT =
  ':root{--felt:#17402f;--card:#fffdf7;--ink:#20251f;--muted:#5c6158;--rule:#ddd6c3;--accent:#1d5c40;--lit:#f5e9c3;--bad:#9c2f2f}';
const DARK =
  ':root{--felt:#10291f;--card:#1b231e;--ink:#ece7d9;--muted:#aab0a3;--rule:#323d35;--accent:#8fd0ab;--lit:#3c3620;--bad:#f2a199}';

const COLOURS: Record<Theme, string> = {
  light: LIGHT,
  dark: DARK,
  auto: `${LIGHT}@media (prefers-color-scheme:dark){${DARK}}`,
};

const { heading, row, night, footer } = EMBED_HEIGHTS;

/** Nothing wraps, so that the page is as high at any width as the frame that was made for it. */
const LAYOUT = `
*{box-sizing:border-box;margin:0}
body{display:flex;flex-direction:column;min-height:100vh;background:var(--card);color:var(--ink);
font:15px/20px system-ui,sans-serif;font-variant-numeric:tabular-nums}
a{color:inherit;text-decoration:none}
a:hover,a:focus-visible{text-decoration:underline}
h1,header p,th,td,aside p,footer>*{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}
header{height:${heading}px;padding:10px 12px 0;border-bottom:3px solid #e3c77f;background:var(--felt);color:#f7f2e6}
h1{font:600 20px/26px 'Iowan Old Style','Palatino Linotype',Palatino,Georgia,'Noto Serif',serif}
header p{color:#e3c77f;font-size:13px}
main{flex:1}
main>p{padding:12px;color:var(--muted)}
table{width:100%;border-spacing:0;table-layout:fixed}
th,td{height:${row}px;padding:0 12px 0 0;border-bottom:1px solid var(--rule);font-weight:400;text-align:right}
thead th{color:var(--muted);font-size:12px}
.rank{width:42px}
.name{text-align:left}
.nights{width:64px}
.value{width:74px}
td.value,.leader>*{font-weight:700}
.leader{background:var(--lit)}
small{margin-left:6px;font-size:11px}
.up{color:var(--accent)}
.down{color:var(--bad)}
aside{height:${night}px;padding:7px 12px 0;border-bottom:1px solid var(--rule)}
aside p:first-child{color:var(--muted);font-size:12px}
footer{display:flex;justify-content:space-between;gap:12px;height:${footer}px;padding:0 12px;color:var(--muted);
font-size:13px;line-height:${footer}px}
footer a{flex:none;color:var(--accent);font-weight:600}
@media (max-width:339px){.nights,small{display:none}}
`;

export function embedStyle(theme: Theme): string {
  return COLOURS[theme] + LAYOUT;
}
