import './polyfills';
import './ui/preact-setup';
import { QueryClientProvider } from '@tanstack/react-query';
import { render } from 'preact';
import { queries } from './api/reading';
import { App } from './app';
import { DownloadNotice } from './ui/sharing/download-notice';
import './styles/base.css';
import './styles/colophon.css';
import './styles/controls.css';
import './styles/layout.css';
import './styles/importing.css';
import './styles/sheet.css';
import './styles/pads.css';
import './styles/screen.css';

// It is gone where too-old.js has put its notice in its place.
const root = document.getElementById('app');
if (root)
  render(
    <QueryClientProvider client={queries}>
      <App />
      <DownloadNotice />
    </QueryClientProvider>,
    root,
  );
