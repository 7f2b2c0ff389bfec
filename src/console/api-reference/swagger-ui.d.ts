// The package's main module also loads Node's `path`, so the bundle is imported by its own name.
declare module "swagger-ui-dist/swagger-ui-bundle.js" {
  export { SwaggerUIBundle as default } from "swagger-ui-dist";
}
