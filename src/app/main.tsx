import '@fontsource/alegreya-sans/latin-400.css';
import '@fontsource/alegreya-sans/latin-700.css';
import '@fontsource/cinzel/latin-700.css';
import './styles/tokens.css';
import './styles/base.css';
import './no-eval';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { guardAgainstDoublePresses } from './common/double-press';
import { keepForOffline } from './offline';

guardAgainstDoublePresses();
createRoot(document.getElementById('root')!).render(<App />);

// After the first screen has had the network to itself. A browser that refuses just needs the network next time.
if (import.meta.env.PROD) setTimeout(() => void keepForOffline().catch(() => undefined), 2000);
