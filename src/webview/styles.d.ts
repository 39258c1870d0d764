/** The bundler gathers imported styles into `webview.css`. */
declare module '*.css';
