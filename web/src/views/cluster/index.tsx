export default () => <h1>Cluster</h1>;
