import "swagger-ui-dist/swagger-ui.css";
import "./reference.css";
import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";
import { savedKey } from "../session/key.js";

const reference = SwaggerUI({
  url: "openapi.json",
  dom_id: "#reference",
  deepLinking: false,
  defaultModelsExpandDepth: -1,
  tryItOutEnabled: true,
  syntaxHighlight: false,
  showExtensions: true,
  displayRequestDuration: true,
  // The default sends the document's address to a public validator.
  validatorUrl: null,
  onComplete() {
    const key = savedKey();
    if (key) reference.preauthorizeApiKey("apiKey", key);
  },
});
