export { MarketplaceButton } from './marketplace-button';
