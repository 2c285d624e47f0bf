export { LoginPage } from './login-page';
export { SetupPage } from './setup-page';
export { SignUpPage } from './sign-up-page';
export { WelcomePage } from './welcome-page';
