import pytest

from agent.robot.allowance import BURST, SHARE, Allowance


@pytest.mark.parametrize(("cost", "admitted"), [(0.002, 10_000), (0.01, (BURST + 100 * SHARE) / 0.01)])
def test_messages_at_100_hz_are_skipped_only_past_their_share_of_the_time(cost, admitted):
    allowance, count = Allowance(), 0
    for step in range(10_000):
        if allowance.admits(step / 100):
            allowance.spent(step / 100 + cost)
            count += 1
    assert count == pytest.approx(admitted, abs=2)
