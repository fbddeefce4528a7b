import type { AccessRule } from '@brushwork/contracts/access';
import type { RouteDefinition } from '@brushwork/contracts/route';
import swagger, { type SwaggerTransform } from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { SESSION_COOKIE } from '../sessions/cookie';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Set on the API's routes only. */
    definition?: RouteDefinition;
  }
}

const BYTES = { type: 'string', format: 'binary' };

const RAW_BODIES = {
  binary: { consumes: ['application/octet-stream'], body: BYTES },
  multipart: {
    consumes: ['multipart/form-data'],
    body: { type: 'object', required: ['file'], properties: { file: BYTES } },
  },
};

function describeAccess({ who, flag, demoOnly, token }: AccessRule): string {
  return [
    token && `Needs a ${token} token.`,
    who === 'anyone' ? 'Needs no sign-in.' : `Roles: ${who.join(', ')}.`,
    flag && `Needs the promotion flag \`${flag}\`.`,
    demoOnly && 'Demo mode only.',
  ]
    .filter(Boolean)
    .join(' ');
}

const describeRoute: SwaggerTransform = (document) => {
  const definition = document.route.config?.definition;
  if (!definition) return { url: document.url, schema: { hide: true } };

  const { url, schema } = jsonSchemaTransform(document);
  const { access, body, response, summary } = definition;
  const download = { description: 'The file', content: { '*/*': { schema: BYTES } } };
  return {
    url,
    schema: {
      ...schema,
      ...(typeof body === 'string' && RAW_BODIES[body]),
      ...(response === 'file' && { response: { ...(schema.response as object), 200: download } }),
      summary,
      description: describeAccess(access),
      security: access.who === 'anyone' ? [] : [{ session: [] }],
    },
  };
};

/** Must come before the routes, which it collects as they are added. */
export async function registerOpenApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Brushwork API',
        version: '1',
        description:
          'The host names the promotion. Writes need an `Origin` header that matches it.',
      },
      components: {
        securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE } },
      },
    },
    transform: describeRoute,
  });
  app.get('/api/openapi.json', async () => app.swagger());
}
