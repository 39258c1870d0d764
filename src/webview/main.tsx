import '@vscode/codicons/dist/codicon.css';
import * as l10n from '@vscode/l10n';
import { render } from 'preact';
import { App } from './app';
import { watchGestures } from './gestures';
import { send } from './host';

l10n.config({ contents: decodeURIComponent(document.body.dataset.strings ?? '{}') });
watchGestures();
render(<App />, document.body.appendChild(document.createElement('main')));
send({ type: 'ready' });
