"""A complete controller, for a pretend base that drives in straight lines. Put your robot into `drive`.

python examples/controller.py [PORT], and then: deixis chat --robot ws://127.0.0.1:8765
"""

import asyncio
import json
import math
import sys
from contextlib import suppress

from websockets import ConnectionClosed, serve

pose = {"position": [3.4, 2.6], "yaw": 0.0}
in_use = asyncio.Lock()


async def drive(action, report):
    """A cancel arrives as a CancelledError at any `await`. Stop real motors in a `finally`."""
    start, end = pose["position"], action["position"]
    steps = 20 + int(math.dist(start, end) / 0.04)
    for step in range(1, steps + 1):
        await asyncio.sleep(0.05)
        pose["position"] = [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
        pose["yaw"] += math.remainder(action["yaw"] - pose["yaw"], math.tau) / (steps + 1 - step)
        await report("pose", **pose)


async def obey(socket):
    results, task = {}, asyncio.create_task(asyncio.sleep(0))

    async def report(type, **fields):
        await socket.send(json.dumps({"type": type, **fields}))

    async def run(id, action):
        await drive(action, report)
        results[id] = "succeeded"
        await report("result", id=id, status="succeeded")

    async def halt():
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)

    async with in_use:  # One agent at a time.
        try:
            await report("hello", version=1, abilities=["navigate"])
            await report("pose", **pose)
            while True:
                await report("heartbeat")  # Ours answers the agent's, which comes four times a second.
                text = await asyncio.wait_for(socket.recv(), 2)  # An agent that is silent for 2 s is gone.
                with suppress(ValueError, KeyError, TypeError):
                    message = json.loads(text)
                    type, id = message["type"], message.get("id")
                    if type == "cancel":
                        await halt()
                    if type == "goal" and id not in results and task.done() and message["action"]["type"] == "navigate":
                        results[id] = "cancelled"  # Unless it gets to its end.
                        task = asyncio.create_task(run(id, message["action"]), name=id)
                        await report("feedback", id=id)
                    elif id and type in ("goal", "cancel") and (task.done() or id != task.get_name()):
                        status = results.setdefault(id, "rejected" if type == "goal" else "cancelled")
                        await report("result", id=id, status=status)
        except (TimeoutError, ConnectionClosed):
            pass
        finally:
            await halt()


async def main(port=8765):
    # Web pages always send an origin, so none of them can drive the robot.
    async with serve(obey, "127.0.0.1", int(port), origins=[None]) as server:
        print(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
