import './styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { followAccount } from './common/account/account.ts';
import { followTheme } from './common/preferences.ts';
import { ignoreSecondClicks } from './ui/double-click.ts';

followTheme();
followAccount();
ignoreSecondClicks();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
