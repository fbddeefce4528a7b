// The baselines: Fastify, pg and socket.io, with no session, rules or log.
import { fastify } from 'fastify';
import pg from 'pg';
import { Server } from 'socket.io';

const ROOM = 'everyone';

// Like the product's, its ten connections stay open between rounds.
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, idleTimeoutMillis: 0 });
const app = fastify();
const sockets = new Server(app.server, { transports: ['websocket'], serveClient: false });
sockets.on('connection', (socket) => socket.join(ROOM));

interface ByUser {
  Params: { id: string };
}

app.get<ByUser>('/totals/:id', async ({ params }) => {
  const { rows } = await pool.query({
    name: 'read',
    text: 'select user_id, points from bare_totals where user_id = $1',
    values: [params.id],
  });
  return rows[0];
});

app.put<ByUser & { Body: { points: number } }>('/totals/:id', async ({ params, body }) => {
  const values = [params.id, body.points];
  const client = await pool.connect();
  try {
    await client.query('begin');
    await client.query({
      name: 'insert',
      text: 'insert into bare_entries (user_id, points) values ($1, $2)',
      values,
    });
    const { rows } = await client.query({
      name: 'update',
      text: 'update bare_totals set points = points + $2 where user_id = $1 returning *',
      values,
    });
    await client.query('commit');
    return rows[0];
  } finally {
    client.release();
  }
});

app.post('/broadcast', async ({ body }) => {
  sockets.to(ROOM).emit('event', 'post.created', body);
  return body;
});

console.log(`Baseline is ready at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
