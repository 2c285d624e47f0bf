import { hydrateRoot } from 'react-dom/client';
import { DATA_ID, Page, type PageData, ROOT_ID } from './page';
import './styles/index.css';

const root = document.getElementById(ROOT_ID);
const data = document.getElementById(DATA_ID)?.textContent;
if (root && data) hydrateRoot(root, <Page {...(JSON.parse(data) as PageData)} />);
