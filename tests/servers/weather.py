"""A loopback Open-Meteo: place search and forecasts."""

from datetime import date, timedelta

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.servers.loopback import Loopback

COLUMNS = ("name", "admin1", "country", "country_code", "latitude", "longitude")
PLACES = [
    ("Lisbon", "Lisbon District", "Portugal", "PT", 38.72, -9.13),
    ("Paris", "Île-de-France", "France", "FR", 48.85, 2.35),
    ("Paris", "Texas", "United States", "US", 33.66, -95.56),
    ("New York", "New York", "United States", "US", 40.71, -74.01),
    ("London", "England", "United Kingdom", "GB", 51.51, -0.13),
    ("上海", "上海", "中国", "CN", 31.22, 121.46),
]


class WeatherServer(Loopback):
    """Today is clear, 8 to 17 °C. Tomorrow it rains, and each day is a degree warmer."""

    def __init__(self, today=date(2027, 3, 10)):
        self.today = today
        self.requests = []
        self.key = None
        """If set, a request without it is refused, as on the paid service."""
        self.answer = None
        """Given in place of the real answer, when set."""
        app = web.Application(middlewares=[self._record])
        app.router.add_get("/v1/search", self._search)
        app.router.add_get("/v1/forecast", self._forecast)
        self._server = TestServer(app, host="127.0.0.1")

    @web.middleware
    async def _record(self, request, handler):
        self.requests.append(request.path)
        if self.key and request.query.get("apikey") != self.key:
            return web.json_response({"error": True, "reason": "Invalid API key"}, status=400)
        return web.Response(**self.answer) if self.answer else await handler(request)

    async def _search(self, request):
        name = request.query["name"].casefold()
        found = [
            dict(zip(COLUMNS, row, strict=True)) for row in PLACES if row[0].casefold() == name
        ]
        return web.json_response({"generationtime_ms": 0.1} | ({"results": found} if found else {}))

    async def _forecast(self, request):
        query = request.query
        count = int(query.get("forecast_days", 7))
        if count > 16 or abs(float(query["latitude"])) > 90 or "timezone" not in query:
            return web.json_response({"error": True, "reason": "Invalid value"}, status=400)
        current = {"temperature_2m": 12.4, "weather_code": 2}
        daily = {
            "weather_code": [0, 63, *[3] * 13, None],
            "temperature_2m_min": [*range(8, 23), None],
            "temperature_2m_max": [*range(17, 32), None],
            "precipitation_probability_max": [0, 80, *[10] * 10, *[None] * 4],
        }
        days = [str(self.today + timedelta(days=number)) for number in range(count)]
        asked = {name: daily[name][:count] for name in query["daily"].split(",")}
        now = {name: current[name] for name in query["current"].split(",")}
        return web.json_response({"current": now, "daily": {"time": days} | asked})
